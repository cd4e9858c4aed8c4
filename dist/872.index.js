"use strict";exports.id=872,exports.ids=[872],exports.modules={54837:(function(V,b,t){t.d(b,{e:function(){return T}});var D=t(58500),R=t.n(D),C=t(70370),y=t(93957),U=t(1648);const I={deadlineMs:3e5,pausesMs:[200,1e3]},
N=[["protocol.version","2"],["fetch.negotiationAlgorithm","noop"],["fetch.writeCommitGraph","false"],["gc.auto","0"],["maintenance.auto","false"],["http.lowSpeedLimit","1000"],["http.lowSpeedTime","60"]],
O=["--quiet","--no-tags","--no-write-fetch-head","--recurse-submodules=no"],f="--filter=blob:none",E="--filter=tree:0",u=/not our ref ([0-9a-f]+)/,m="did not send all necessary objects",h=20;class T{source;retryPolicy;betweenFetches=(0,C.
A)(1);running=null;failure=null;unknownIds=new Set;constructor(n,i=I){this.source=n,this.retryPolicy=i}commits(n,i){return this.betweenFetches(async()=>{const e=new Set(n);for(;e.size>0;){const o=await this.
fetch([...e],[f,`--depth=${i}`]);if(o===null)return;if(!e.delete(o))throw this.fail(`it lacks the object ${o}`)}})}objects(n){return this.betweenFetches(async()=>{const i=await this.fetch(n,[f]);if(i!==
null)throw this.fail(`it lacks the object ${i}`)})}objectsIfAny(n){return this.betweenFetches(async()=>{const i=new Set(n.filter(e=>!this.unknownIds.has(e)));for(;i.size>0&&this.unknownIds.size<h;){const e=await this.
fetch([...i],[E]);if(e===null)return;if(!i.delete(e))throw this.fail(`it lacks the object ${e}`);this.unknownIds.add(e)}})}close(){return this.fail("the repository was closed"),this.running?.abort(),this.
betweenFetches(async()=>{})}async fetch(n,i){for(let e=0;this.failure===null;e++){const{status:o,stderr:l}=await this.attempt(n,i);if(o===0||i.includes(E)&&l.includes(m))return null;const c=u.exec(l)?.[1];
if(c!==void 0)return c;const{pausesMs:a}=this.retryPolicy,A=a[e]??(Date.now()<(this.source.retryUntil??0)?a.at(-1):void 0);o===null?this.fail(`the fetch did not finish within ${this.retryPolicy.deadlineMs/
1e3} s`):A===void 0?await this.giveUp(l):await(0,D.setTimeout)(A)}throw this.failure}async attempt(n,i){const{directory:e,remote:o,settings:l}=this.source,c={...e.env,...M([...N,...l])},a=new AbortController;
this.running=a;const A=setTimeout(()=>a.abort(),this.retryPolicy.deadlineMs);try{const j=["fetch",...O,...i,"--stdin","--",o];return await(0,U.Ii)({cwd:e.cwd,env:c},j,(0,U.lv)(n),a.signal)}finally{clearTimeout(
A)}}async giveUp(n){const{stdout:i}=await(0,U.Ii)(this.source.directory,["version"]),[e,o,l]=/(\d+)\.(\d+)/.exec(i.toString())??[];(Number(o)<2||Number(o)===2&&Number(l)<32)&&(this.failure??=new y.z(`\
Fetching needs git 2.32 or later, and this is git ${e}. Install a newer one, or use a newer container image.`)),this.fail(this.reasonIn(n))}reasonIn(n){return n.includes("could not read Username")?"th\
e server refused the credentials":(0,U.Sc)(this.source.secrets.reduce((i,e)=>i.replaceAll(e,"[redacted]"),n))}fail(n){return this.failure??=new y.z(`Cannot fetch from the repository's server: ${n.replace(
/\.$/,"")}. Check that it can be reached and that the credentials may read its contents, then run the check again.`),this.failure}}function M(g){const n=Number(process.env.GIT_CONFIG_COUNT)||0,i=g.flatMap(
([e,o],l)=>[[`GIT_CONFIG_KEY_${n+l}`,e],[`GIT_CONFIG_VALUE_${n+l}`,o]]);return{...Object.fromEntries(i),GIT_CONFIG_COUNT:String(n+g.length)}}}),75680:(function(V,b,t){t.d(b,{Bd:function(){return n},Pl:function(){
return g},jh:function(){return T},tl:function(){return M}});var D=t(58500),R=t.n(D),C=t(70370),y=t(93957),U=t(32682),I=t(65062),N=t(43586);const O="2022-11-28",f=6,E=250,u=6e4,m=3e5,h=1e3,T=i=>typeof i==
"string"&&/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(i);class M{client;name;waitingLeft=m;oneAtATime=(0,C.A)(1);timing;closed=!1;constructor(e,o,l={}){this.client=e,this.name=o,this.timing={sleep:D.setTimeout,
requestTimeoutMs:12e3,tokenIsNewUntil:0,...l}}request(e,o){return this.withRetries(async l=>(await l(e,o)).data)}tryOnce(e,o){return this.oneAtATime(()=>this.send(e,o).then(({data:l})=>l,()=>null))}list(e,o,l){
return this.withRetries(c=>g(c,e,o,l))}withRetries(e){return this.oneAtATime(()=>this.retry(e))}graphql(e,o){const l=this.client.request.endpoint.DEFAULTS.baseUrl.replace(/\/v3\/?$/,"");return this.withRetries(
async c=>{const a=await c("POST /graphql",{baseUrl:l,query:e,variables:o});if(a.data.errors?.length)throw(0,I.gR)(a.data.errors);return a.data.data})}close(){this.closed=!0}async retry(e){let o=!1,l=0;
for(let c=1;;)try{return await e(this.send,o)}catch(a){if((0,I.vu)(a,401,403)&&Date.now()<this.timing.tokenIsNewUntil){await this.timing.sleep(h);continue}if(!(a instanceof I.e6))throw a;if(o||=a.kind===
"unsure",a.kind==="refused"||c===f)throw Object.assign(a,{mayHaveSucceeded:o});const A=a.waitMs??(a.kind==="limited"?u*2**l++:null);A!==null&&this.chargeWait(A,a),await this.timing.sleep(A??E*2**(c-1)),
c++}}chargeWait(e,{message:o,kind:l,status:c}){if(e>this.waitingLeft){const a=(0,U.hS)(Math.ceil(e/6e4),"minute");throw new I.e6(`${o}, a rate limit too long to wait out (${a} more)`,l,c)}this.waitingLeft-=
e}send=async(e,o={})=>{if(this.closed)throw new y.z("The check was stopped.");const{data:l,headers:c}=await this.client.request(e,{...e.includes("{repo}")&&this.name,...o,headers:{"x-github-api-versio\
n":O},request:{retries:0,signal:AbortSignal.timeout(this.timing.requestTimeoutMs)}}).catch(a=>Promise.reject((0,I.g5)(a)));if(typeof l!="object"&&!T(l))throw new I.e6("GitHub's answer was cut short","\
unsure");return{data:l,hasNextPage:c.link?.includes('rel="next"')??!1}}}async function g(i,e,o,l){const c=[];for await(const a of n(i,e,o))c.push(...l(a));return c}async function*n(i,e,o){for(let l=1;;l++){
const{data:c,hasNextPage:a}=await i(e,{...o,per_page:N.Do,page:l});if(yield c,!a)return}}}),85136:(function(V,b,t){t.d(b,{Fp:function(){return M},HH:function(){return U},Qj:function(){return u},Ru:function(){
return f},aA:function(){return I},aF:function(){return E},lo:function(){return m},md:function(){return n},rn:function(){return N},rs:function(){return i},yX:function(){return O}});var D=t(43941),R=t(75680),
C=t(65062),y=t(43586);const U="/repos/{owner}/{repo}/check-runs/{check_run_id}",I=e=>e.status==="completed"&&e.conclusion!=="cancelled",N="The check could not finish",O=e=>I(e)&&e.output?.title!==N,f=({
id:e,html_url:o,output:l})=>({id:e,url:o,annotationCount:l?.annotations_count??0});function E(e,o,{adopt:l=!1}={}){return e.withRetries(async(c,a)=>{const A=l||a?await T(c,o):null;if(A!==null)return A;
const{data:j}=await c("POST /repos/{owner}/{repo}/check-runs",{name:o.name,head_sha:o.head,external_id:o.externalId,status:"in_progress"});return f(j)})}function u(e,o){return e.request(`GET ${U}`,{check_run_id:o.
id})}function m(e,o){return e.withRetries(l=>h(l,o))}function h(e,o){const l="GET /repos/{owner}/{repo}/commits/{ref}/check-runs",c={ref:o.head,check_name:o.name,app_id:o.appId,filter:"all"},a=({name:A,
app:j})=>A===o.name&&(o.appId===void 0||j?.id===o.appId);return(0,R.Pl)(e,l,c,A=>A.check_runs.filter(a))}async function T(e,o){const c=(await h(e,o)).find(a=>a.external_id===o.externalId&&a.status!=="\
completed");return c===void 0?null:f(c)}function M(e,o,l){const{conclusion:c,title:a,summary:A,actions:j}=l,W={title:(0,y.ZN)(a,y.eg),summary:(0,y.ZN)(A,y.BW)};return e.withRetries(async K=>{try{await K(
`PATCH ${U}`,{check_run_id:o.id,status:"completed",conclusion:c,output:W,actions:j})}catch(k){if(!(k instanceof C.e6&&k.kind==="unsure")||await g(K,o)!==c)throw k}})}function g(e,o){return e(`GET ${U}`,
{check_run_id:o.id}).then(({data:l})=>l.conclusion,()=>null)}function n(e){return{conclusion:"failure",title:N,summary:(0,D.renderFailure)(e)}}async function i(e,o,l){const c=await e.withRetries(a=>T(
a,o));return c!==null&&await M(e,c,n(l)),c}}),20608:(function(V,b,t){t.d(b,{E:function(){return M},p:function(){return m}});var D=t(25767),R=t(56916),C=t(93957),y=t(44707),U=t(32682),I=t(85136),N=t(65062),
O=t(28289),f=t(99146),E=t(64683);const u=2e3;async function m(g,n,{save:i,withScan:e}={}){let o=n.run??await T(g,n,!1),l;try{l=await(0,E.X5)(g,n,async a=>{const A=(0,y.Dm)(a),j=K=>h(g,n,A,K),W=await(e?
e(A,j):j());return await i?.(W,A),{report:W}})}catch(a){l={failure:M(a,n.token)}}"error"in o&&o.error instanceof N.e6&&o.error.kind!=="refused"&&(o=await T(g,n,!0)),n.run!==void 0&&(o=await(0,I.Qj)(g,
n.run).then(I.Ru,()=>o));const c=await(0,f.mk)(g,o,l,n);return n.commentOn!==void 0&&await(0,f.p8)(g,{pullRequest:n.commentOn,checkName:n.name},l,n,c),{result:l,...c}}async function h(g,n,i,e){const{fork:o,
files:l,failOn:c,advice:a}=n,A=[],j=async k=>{const G=await(0,O.S)(g,k,n.head).catch(z=>{if(!(0,N.vu)(z,403,404))throw z;return A.push(`Approvals could not be read: ${(0,C.b)(z)}. That needs the permi\
ssion pull-requests: read.`),!1});return G||A.push(`A dismissal from this fork waits for an approval. ${a.afterApproval}`),G},W={scan:e,isApproved:o&&(0,R.Oo)(()=>j(o))},K=await(0,D.T)(i,{files:l,failOn:c,
proposal:W,now:new Date});return K.notes.push(...A),K}function T(g,n,i){return(0,I.aF)(g,n,{adopt:i}).catch(e=>({error:e}))}function M(g,n){const i=g instanceof C.z?g.message:`The check stopped unexpe\
ctedly: ${(0,C.b)(g)}`;return(0,U.Hk)(n===""?i:i.replaceAll(n,"[redacted]"),u)}}),34789:(function(V,b,t){t.d(b,{T:function(){return U},l:function(){return I}});var D=t(75680),R=t(65062),C=t(43586);const y="\
/repos/{owner}/{repo}/issues/{issue_number}/comments";function U(E,u,m,h){const T=`evidence-check: ${encodeURIComponent(m).replaceAll("-","%2D")}`;return I(E,{pullRequest:u,marker:T,render:h,replace:!0})}
async function I(E,u){const{pullRequest:m,render:h,replace:T}=u,M=`<!-- ${u.marker} -->`,g=`${M}

${h(C.pJ-M.length-2)}`;await E.withRetries(async n=>{const i=await N(n,m,M);i!==null&&(!T||i.body===g||await f(n,i,g))||await n(`POST ${y}`,{issue_number:m,body:g})})}async function N(E,u,m){const h=[];
for await(const M of(0,D.Bd)(E,`GET ${y}`,{issue_number:u}))for(const g of M.filter(({body:n})=>n?.startsWith(m))){if(g.user?.type==="Bot")return g;h.push(g)}const T=h.length>0?await O(E):null;return h.
find(({user:M})=>M?.login===T)??null}async function O(E){try{return(await E("GET /user")).data.login}catch(u){if((0,R.vu)(u,401,403,404))return null;throw u}}async function f(E,{id:u},m){try{return await E(
"PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}",{comment_id:u,body:m}),!0}catch(h){if((0,R.vu)(h,404))return!1;throw h}}}),46298:(function(V,b,t){t.d(b,{A4:function(){return E},D3:function(){
return U},ux:function(){return I},wu:function(){return O},yg:function(){return N}});var D=t(93957),R=t(32682),C=t(65062);async function y(u,m,h){const{what:T,path:M,notFound:g,advice:n=""}=m;try{return await u.
request(`GET /repos/{owner}/{repo}/${M}`,h)}catch(i){if((0,C.vu)(i,...g))return null;if(!(i instanceof C.e6))throw i;const e=(0,C.vu)(i,401,403)?"The check needs a valid token with the permission cont\
ents: read.":`Run the check again. ${n}`.trim();throw new D.z(`Could not find ${T}: ${i.message}. ${e}`)}}async function U(u,m){const h={what:`the commit ${(0,R.hD)(m)}`,path:"commits/{ref}",notFound:[
404,422]},T=await y(u,h,{ref:m,mediaType:{format:"sha"}});return typeof T=="string"?T:T?.sha??null}async function I(u,m){const h={what:`the tip of the branch ${(0,R.hD)(m)}`,path:"git/ref/{ref}",notFound:[
404]};return(await y(u,h,{ref:`heads/${m}`}))?.object.sha??null}async function N(u,m){const h={what:`the tag ${m}`,path:"git/tags/{tag_sha}",notFound:[404,422]};return(await y(u,h,{tag_sha:m}))?.object.
sha??null}async function O(u,m,h,T){const M={what:"the merge base",path:"compare/{basehead}",notFound:[404],advice:T},g={basehead:`${m}...${h}`,per_page:1};return(await y(u,M,g))?.merge_base_commit.sha??
null}async function f(u,m,h,T){const M={what:`the commits that changed ${(0,R.hD)(m)}`,path:"commits",notFound:[]};return(await y(u,M,{sha:h,path:m,per_page:T}))?.map(({sha:n})=>n)??[]}function E(u){return{
fullCommitId:m=>U(u,m),changes:(m,h,T)=>f(u,m,h,T),mergeBase:(m,h)=>O(u,m,h)}}}),91209:(function(V,b,t){t.d(b,{G:function(){return E},X:function(){return f}});var D=t(95637),R=t(51030),C=t(96098),y=t(
93957),U=t(32682);const I=1e4,N=/^\/evidence(?!\S)\s*/i,O=/^(?:--(?!-*$)|[—–][a-z])/;function f(h){const T=h.split(/[\r\n]+/).flatMap(n=>n.trim()||[]);if(!N.test(T[0]??""))return null;const M=[];let g=!1;
for(const n of T){const i=M.at(-1)??"";if(N.test(n))M.push(n.replace(N,""));else if(g&&(O.test(n)||i.endsWith(" \\")))M.push(`${M.pop()?.replace(/ \\$/,"")} ${n}`);else if(O.test(n))M.push(n);else{g=!1;
continue}g=!0}return M.join(`
`).slice(0,I+1)}function E(h){if(h.length>I)throw new y.z(`The commands are over ${(0,U.zD)(I)} characters.`);return h.split(`
`).map(u)}function u(h){if(O.test(h))throw new y.z(`The line ${(0,U.hD)(h)} belongs to no command. Put it right below one.`);const T=m(h),[M,...g]=T,n=M==="drop"?M:g.find(i=>/^--(?:statement|verdicts)(?:=|$)/.
test(i))?.split("=")[0];if(n)throw new y.z(`\`${n}\` edits a document, and a comment writes only reviews. Run it in a clone.`);if(M!=="accept"&&M!=="dismiss"&&M!=="resolve")throw new y.z(M===void 0?"T\
he command is missing.":`There is no command ${(0,U.hD)(M)}.`);if(g.includes("--help"))throw new y.z("The command asks for help.");return{name:M,args:(0,C.W)(M,R.Y[M],g),words:T}}function m(h){const T=h.
replace(/"(?:\\.|[^"\\])*"|'[^']*'|“([^”]*)”|(?<=\s)([—–])(?=[a-z])|(\s)/g,(M,g,n,i)=>g!==void 0?`"${g.replace(/["\\]/g,"\\$&")}"`:n?"--":i?" ":M);try{return(0,D.lD)(T)}catch{throw new y.z("\
A quotation is not closed. A quoted text must stay on one line.")}}}),85256:(function(V,b,t){t.d(b,{L:function(){return g}});var D=t(93957),R=t(32682),C=t(85136),y=t(46298),U=t(18699),I=t(65062),N=t(28289),
O=t(17301),f=t(91209),E=t(987),u=t(34428);const m=`mutation ($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid } }
}`,h=c=>c===(0,u._L)(c)&&`${(0,u.yS)(c)}/`.startsWith(`${E.HY}/`)&&c.endsWith(".json");async function T(c,{branch:a,parent:A,message:j,files:W}){const K=W.find(({path:z})=>!h(z));if(K)throw new D.z(`${(0,R.
hD)(K.path)} is not a review under ${E.HY}/.`);const k={branch:{repositoryNameWithOwner:`${c.name.owner}/${c.name.repo}`,branchName:a},expectedHeadOid:A,message:j,fileChanges:{additions:W.filter(({contents:z})=>z!==
null),deletions:W.filter(({contents:z})=>z===null).map(({path:z})=>({path:z}))}};return(await c.graphql(m,{input:k})).createCommitOnBranch.commit.oid}const M={accept:"Record that cited statements stil\
l hold",dismiss:"Record a decision about findings",resolve:"Record that findings are fixed"};async function g(c,a){if(!await(0,N.U)(c.api,a.sender))return{outcome:"not-a-writer"};let A;try{return A=(0,f.
G)(a.line),await n(c,a,A)}catch(j){if(j instanceof I.e6||!(j instanceof D.z))throw j;const W=j.message;return A?{outcome:"refused",reason:W,commands:A.map(({words:K})=>K)}:{outcome:"not-understood",reason:W}}}
async function n(c,a,A){const{pullRequest:j,sender:W,line:K}=a,k=await c.api.request("GET /repos/{owner}/{repo}/pulls/{pull_number}",{pull_number:j});if(k.state!=="open")throw new D.z("The pull reques\
t is closed.");if((0,O.t)(k))throw new D.z("The branch is in a fork, which the check cannot write to.");const[{sha:G,ref:z},Q]=[k.head,k.base.ref],{default_branch:et}=k.base.repo?.default_branch?k.base.
repo:await c.api.request("GET /repos/{owner}/{repo}");if(z===et)throw new D.z("The branch is the default branch, which the check never writes to.");const nt=_=>c.draft({head:_,target:Q,line:K,by:W}),q=await nt(
G);if("failure"in q){if(q.showUsage)return{outcome:"not-understood",reason:q.failure};throw new D.z(q.failure)}const{files:tt,...L}=q;if(tt.length===0)return{outcome:"unchanged",pull:{head:G,target:Q,
before:G},...L};if(A.some(({args:_})=>_.has("dry-run")))return{outcome:"dry-run",pull:{head:G,target:Q,before:G},...L};await e(c,a,G,Q);const w=_=>({outcome:"committed",pull:{head:_,target:Q,before:G},
...L});try{const _=i(A,a,z);return w(await T(await c.committer(),{branch:z,parent:G,message:_,files:tt}))}catch(_){if(!(_ instanceof I.e6)||_.kind!=="refused"&&!_.mayHaveSucceeded)throw _;const B=await(0,y.
ux)(c.api,z),s=B!==null&&B!==G;if(!_.mayHaveSucceeded)throw s?o():l(_,z,c);const r=s?await nt(B):null;if(B===null||r===null||"failure"in r)throw _;if(r.files.length>0)throw o();return w(B)}}function i(c,a,A){
const[j,W]=new Set(c.map(({name:k})=>k)),K=A.startsWith("dependabot/")?`

[dependabot skip]`:"";return{headline:j&&!W?M[j]:"Record decisions about evidence",body:`Decided by ${a.sender} on pull request ${a.pullRequest}.${K}`}}async function e({api:c,check:a},{source:A},j,W){
if("head"in A){if(A.head!==j)throw o();if((0,U.wF)(A.externalId,W))return;throw new D.z(`The target branch is now ${(0,R.hD)(W)}. Read the result against that, then decide again.`)}if(!(await(0,C.lo)(
c,{...a,head:j})).filter(k=>(0,U.wF)(k.external_id,W)).some(k=>(0,C.yX)(k)&&Date.parse(k.completed_at??"")<Date.parse(A.createdAt)))throw new D.z(`The head is now ${j.slice(0,7)}, which had no result \
of ${(0,R.hD)(a.name)} against ${(0,R.hD)(W)} when you commented. Read that result, or run the check again to get one, then comment again.`)}const o=()=>new D.z("The branch has moved since the result \
that you saw. Read the new result, then decide again.");function l(c,a,{grantPermission:A}){const j=(0,I.vu)(c,401,403,404)?`Committing needs the permission contents: write. ${A}`:"A protected branch \
or a ruleset can forbid the commit.";return new D.z(`The commit to ${(0,R.hD)(a)} was refused: ${c.message}. ${j}`)}}),49383:(function(V,b,t){t.d(b,{X:function(){return h}});var D=t(57975),R=t.n(D),C=t(
95754),y=t(70971),U=t(72362),I=t(12452),N=t(93957),O=t(34428),f=t(32682),E=t(64683),u=t(91209);const m=n=>{const{name:i,range:e}=(0,C.UO)(n),o=(0,O.o1)("",i);if(o===null)throw new N.z(`${(0,f.hD)(i)} \
is outside the repository. Give the path from its root.`);return{path:o,lines:e===void 0?null:(0,C.RC)(e,i)}};async function h(n,i){const e=a=>({failure:(0,N.b)(a).replaceAll(i.token,"[redacted]")}),{
head:o,target:l}=i.request,c={...i,head:o,against:{kind:"branch",name:l}};return(0,E.X5)(n,c,async({head:a,base:A,history:j})=>{const W=await(0,y.e)({tree:a,head:a,base:A,history:j,files:i.files,now:new Date});
return M(i.request,W).catch(K=>({...e(K),showUsage:!0}))}).catch(e)}const T=({args:n})=>n.has("all")||n.has("rule");async function M({line:n,by:i},e){const o=(0,u.G)(n).sort((W,K)=>Number(T(W))-Number(
T(K))),l=new Map,c=[];for(const W of o){const K=await U.K[W.name]({...(0,I.f)(W.args,m),by:i},e);c.push(...K.notes);for(const k of K.decided){const G=l.get(k.name);if(!G)l.set(k.name,k);else if(!T(W)&&
!(0,D.isDeepStrictEqual)(G,k))throw new N.z(`Two commands decide about ${(0,f.hD)(k.name)}. Keep one.`)}}const a=[...l.values()],A=a.filter(({outcome:W})=>W==="refused").map(g);return o.length>1&&A.length>
0?{files:[],decisions:[],refusals:A}:{files:a.flatMap(({file:W})=>W??[]).map(({path:W,after:K})=>({path:W,contents:K?.toString("base64")??null})),decisions:[...a.filter(({outcome:W})=>W!=="refused").map(
g),...c],refusals:A}}function g({name:n,summary:i}){return`${n}: ${i.replace(/`evidence-check (?=accept |dismiss |resolve )/g,"`/evidence ")}`}}),9752:(function(V,b,t){t.d(b,{T:function(){return u},V:function(){
return m}});var D=t(51030),R=t(75866),C=t(46156),y=t(32682),U=t(34789),I=t(43586),N=t(91939);const O=20,f=600,E=4e3;function u(n,i,e){const{pullRequest:o,sender:l,line:c,source:a}=i,A="comment"in a?`c\
omment ${a.comment}`:`run ${a.checkRun}`,j=(0,N.B)(`${A} ${l} ${c}`),W=k=>(0,I.ZN)(m(i,e),k),K=e.outcome==="committed";return(0,U.l)(n,{pullRequest:o,marker:`evidence-check-reply: ${j}`,render:W,replace:K})}
function m({sender:n},i){return`@${n} ${h(i).join(`

`)}
`}function h(n){switch(n.outcome){case"not-a-writer":return["Nothing was committed: only someone with write permission on this repository can decide here.","To propose it, run the command in a clone, \
with `evidence-check` in place of `/evidence`, and push the review."];case"not-understood":return[`Nothing was committed. ${T(n.reason)}`,g()];case"failed":return[`The command could not be finished: ${T(
n.reason)}`,"If the branch has no new commit, comment again."];case"refused":{const i=n.commands.map(o=>["evidence-check",...o].map(y.r7).join(" ")),e=(0,y.Hk)(i.join(" && "),E);return[`Nothing was co\
mmitted. ${T(n.reason)}`,`In a clone of the branch, you can run ${(0,C.D9)(e)}, then commit and push the review.`]}default:{const i={committed:`Recorded in ${n.pull.head}.`,unchanged:n.refusals.length>
0?"Nothing was committed.":`Nothing is left to record: ${n.pull.head} has this decision already, or needs none.`,"dry-run":"Nothing was committed, since this is a dry run."}[n.outcome],e=n.refusals.length>
0?["Not recorded:",...M(n.refusals)]:[];return[i,...M(n.decisions),...e,...n.next?[n.next]:[]]}}}const T=n=>(0,C.nv)((0,y.Hk)(n,f));function M(n){const i=n.slice(0,O).map(T);return n.length>O&&i.push(
`\u2026 and ${(0,y.zD)(n.length-O)} more`),i.length>0?[i.map(e=>`- ${e}`).join(`
`)]:[]}function g(){return`Usage, one command a line, at the start of a new comment:

\`\`\`text
${Object.entries(D.Y).map(([i,{operands:e,options:o}])=>{const l=Object.entries(o).map(([c,a])=>`[${(0,R.i)(c,a)}]`);return["/evidence",i,e,...l].join(" ")}).join(`
`)}
\`\`\``}}),59241:(function(V,b,t){t.d(b,{d:function(){return D}});const D={button:{label:"Accept all",description:"The stale statements are still true",identifier:"accept-all"},line:"accept --all"}}),
18699:(function(V,b,t){t.d(b,{E5:function(){return C},JK:function(){return I},Wt:function(){return y},ow:function(){return U},wF:function(){return N}});var D=t(75680);const R={pull:200,"merge-group":150};
function C({subject:O,requestHash:f}){const E=O.kind==="pull"?O.number:O.base;return[O.kind,E,f,O.target?.slice(0,R[O.kind])].join(":")}function y(O){const[f,E="",u,m]=(O??"").split(":");return u?f===
"merge-group"&&(0,D.jh)(E)?{subject:{kind:f,base:E,target:m||void 0},requestHash:u}:f==="pull"&&/^[1-9]\d{0,14}$/.test(E)&&m?{subject:{kind:f,number:Number(E),target:m},requestHash:u}:null:null}function U(O){
return O.kind==="pull"?`#${O.number}`:O.base}function I(O,f){return C({subject:O,requestHash:""})===C({subject:f,requestHash:""})}function N(O,f){return y(O)?.subject.target===f.slice(0,R.pull)}}),65062:(function(V,b,t){
t.d(b,{e6:function(){return C},g5:function(){return y},gR:function(){return U},vu:function(){return O}});var D=t(93957),R=t(32682);class C extends D.z{kind;status;waitMs;mayHaveSucceeded=!1;constructor(E,u,m=null,h=null){
super(E),this.kind=u,this.status=m,this.waitMs=h}}function y(f){const E=f?.response;if(E===void 0)return new C(`GitHub did not answer (${(0,R.Hk)((0,D.b)(f),200)})`,"unsure");const{status:u,headers:m}=E,
h=[E.data?.message,E.data?.errors].flat().flatMap(I).join("; "),T=`GitHub answered ${u}${h===""?"":` ${(0,R.hD)(h,400)}`}`,M=N(m);if(u===429||u===403&&(M!==null||/rate limit|abuse detection/i.test(h)))
return new C(T,"limited",u,M);const g=u>=400&&u<500&&u!==408;return new C(T,g?"refused":"unsure",u,M)}function U(f){const E=f.flatMap(I).join("; "),u=`GitHub answered ${(0,R.hD)(E,400)}`;return f.some(
({type:m})=>m?.startsWith("RATE_LIMIT"))?new C(u,"limited"):/^Something went wrong/.test(E)?new C(u,"unsure"):new C(u,"refused",/not accessible by/.test(E)?403:422)}function I(f){const{message:E,field:u,
code:m}=Object(f),h=typeof f=="string"?f:E??[u,m].filter(Boolean).join(" ");return typeof h=="string"&&h!==""?[h]:[]}function N(f){const E=Date.parse(f.date??"")||Date.now(),u=f["retry-after"];let m=Number.
NaN;return u!==void 0?m=/^\d+$/.test(u)?Number(u)*1e3:Date.parse(u)-E:f["x-ratelimit-remaining"]==="0"&&(m=Number(f["x-ratelimit-reset"])*1e3-E),Number.isNaN(m)?null:Math.max(m,1e3)}function O(f,...E){
return f instanceof C&&f.kind==="refused"&&E.includes(f.status??0)}}),43586:(function(V,b,t){t.d(b,{BW:function(){return D},Do:function(){return I},ZN:function(){return O},aR:function(){return U},eg:function(){
return y},pJ:function(){return R},rY:function(){return C}});const D=65535,R=65535,C=64e3,y=255,U=50,I=100,N="\u2026";function O(f,E){if(Buffer.byteLength(f)<=E)return f;const u=new Uint8Array(E-Buffer.
byteLength(N));return f.slice(0,new TextEncoder().encodeInto(f,u).read)+N}}),28289:(function(V,b,t){t.d(b,{S:function(){return U},U:function(){return y}});var D=t(65062),R=t(17301);const C=["APPROVED",
"CHANGES_REQUESTED","DISMISSED"];async function y(I,N){try{const O="GET /repos/{owner}/{repo}/collaborators/{username}/permission",{permission:f}=await I.request(O,{username:N});return f==="write"||f===
"admin"}catch(O){if((0,D.vu)(O,404))return!1;throw O}}async function U(I,N,O){const f={pull_number:N.pullRequest},E="GET /repos/{owner}/{repo}/pulls/{pull_number}";if(N.isUnsure&&!(0,R.t)(await I.request(
E,f)))return!0;const u=await I.list(`${E}/reviews`,f,h=>h),m=new Map(u.filter(({state:h})=>C.includes(h)).map(h=>[h.user?.login,h]));for(const[h,{state:T,commit_id:M}]of m)if(h&&T==="APPROVED"&&M===O&&
await y(I,h))return!0;return!1}}),99146:(function(V,b,t){t.d(b,{OB:function(){return z},mk:function(){return et},p8:function(){return q},C8:function(){return tt}});var D=t(93957),R=t(62634),C=t(40852),
y=t(32682),U=t(56604),I=t(15299),N=t(24086),O=t(6357),f=t(51595);const E=200,u=10,m=10,h=300;function*T(s){const{path:r,line:d,column:v,cited:P,causes:p,edit:$,level:S,rule:F,message:H}=s[0],X=$?["",...$.
split(`
`)]:[],x=(p??(P?[P]:[])).filter(J=>!(J.path===r&&J.start_line===d&&J.end_line===d));r!==null&&d!==null&&(s.length===1||x.length===0)&&(yield{path:r,start_line:d,end_line:d,column:v,level:S,title:F,lines:()=>[
H,...x.length===0?X:[]]});const Y=J=>J.path===null?[J.message]:[J.message,`Cited by ${J.path}${J.line===null?"":`:${J.line}`}.`],Z=s.length>u?[`\u2026 and ${(0,y.hS)(s.length-u,"other")} with this cau\
se.`]:[],st=()=>[...s.slice(0,u).flatMap(Y),...Z,...X];for(const J of x)yield{...J,column:null,level:S,title:F,lines:st}}function*M({document:{path:s},change:r}){const{line:d,kind:v,collection:P,note:p}=r;
if(d===null||v==="removed"||v==="not_examined")return;const $=`${(0,N.Iu)((0,N.lt)(P)[0])} ${(0,N.co)(r)}: ${(0,N.TJ)(r)}`;yield{path:s,start_line:d,end_line:d,column:null,level:"notice",title:$,lines:()=>{
const{first:F,more:H}=(0,I.h)(r,m,h);return[p===void 0?$:`${$} (${p})`,...F.map(({field:X,values:x})=>x?`${X}: ${x[0]??"(none)"} \u2192 ${x[1]??"(none)"}`:`${X} differs`),...(0,f.lk)(H)]}}}function g(s){
const r=s[0],{path:d,start_line:v,end_line:P,column:p}=r,$=[...new Set(s.map(F=>F.title))],S=new Set(s.slice(0,u).map(F=>F.lines().map(U.wh).join(`
`)));return s.length>u&&S.add(`\u2026 and ${(0,y.hS)(s.length-u,"other")} at this place.`),{path:d,start_line:v,end_line:P,...p!==null&&{start_column:p,end_column:p},level:s.reduce((F,H)=>C.YT[H.level]<
C.YT[F]?H.level:F,r.level),title:(0,U.cz)((0,U.wh)((0,y.KE)($,"and",3)),E),message:[...S].join(`

`)}}function n(s){const r=(0,R.$z)(s,d=>`${d.start_line}-${d.end_line}:${d.column}:${d.path}`);return Array.from(r.values(),g)}function i(s){const r=(0,O.W4)(s),d=[r.decisions,...r.changed].flatMap(({
entries:p})=>p.filter($=>"document"in $)),v=(0,O.JN)(r).filter(({rule:p,level:$})=>$!=="notice"||s.rules[p]?.section!=="summary"),P=(0,R.$z)(v,p=>(0,O.rI)(p)??p);return[...n([...P.values()].flatMap(p=>[
...T(p)])),...n(d.flatMap(p=>[...M(p)]))]}var e=t(43941),o=t(92309),l=t(85136),c=t(65062),a=t(43586);async function A(s,r,d,v){let P=v,p=[],$="";try{r.annotationCount>0&&(P=await W(s,r,v));let S=r.annotationCount;
for(;P.length>0;){const F=P.slice(0,a.aR);try{S=await j(s,r,d,F,S)}catch(H){if(!(0,c.vu)(H,400,413,422))throw H;p=p.concat(F),$=(0,D.b)(H)}P=P.slice(F.length)}}catch(S){return{annotations:p.concat(P),
reason:(0,D.b)(S)}}return p.length>0?{annotations:p,reason:$}:null}function j(s,r,d,v,P){return s.withRetries(async(p,$)=>{if($){const{data:H}=await p(`GET ${l.HH}`,{check_run_id:r.id}),X=H.output?.annotations_count??
0;if(X>P)return X}const S={title:(0,a.ZN)(d,a.eg),summary:"Adding annotations.",annotations:v.map(K)},{data:F}=await p(`PATCH ${l.HH}`,{check_run_id:r.id,output:S});return F.output?.annotations_count??
P+v.length})}async function W(s,r,d){const v=S=>JSON.stringify([S.path,S.start_line,S.title,S.message]),P=`GET ${l.HH}/annotations`,p=await s.list(P,{check_run_id:r.id},S=>S.map(v)),$=new Map;for(const S of p)
$.set(S,($.get(S)??0)+1);return d.filter(S=>{const F=v(K(S)),H=$.get(F)??0;return $.set(F,H-1),H<=0})}function K(s){const{path:r,start_line:d,end_line:v,start_column:P,end_column:p,level:$}=s;return{path:r,
start_line:d,end_line:v,...d===v&&{start_column:P,end_column:p},annotation_level:$==="error"?"failure":$,title:(0,a.ZN)(s.title,a.eg),message:(0,a.ZN)(s.message,a.rY)}}var k=t(34789),G=t(59241);const z=500,
Q="\nA `/evidence` comment works once the workflow of `evidence-check init --commands` is on the default branch. In a clone, write `evidence-check` in place of `/evidence`.\n";async function et(s,r,d,v){
const P="report"in d?i(d.report):[],p={run:null,completed:!1,undelivered:P.slice(0,v.maxAnnotations),omissions:P.length>v.maxAnnotations?[w(P.length,v)]:[],warnings:[]};if("error"in r)return p.warnings.
push(_("No check run was made",r.error,"checks: write",v)),p;p.run=r;try{"report"in d?await nt(s,r,d.report,v,p):await(0,l.Fp)(s,r,(0,l.md)(d.failure)),p.completed=!0}catch($){p.warnings.push(_("The c\
heck run could not be completed",$,"checks: write",v))}return p}async function nt(s,r,d,v,P){const p=(0,o.z)(d),$=await A(s,r,p,P.undelivered);if(P.undelivered=$?.annotations??[],$!==null){const X=(0,y.
hS)($.annotations.length,"annotation");P.warnings.push(`${X} could not be added to the check run: ${$.reason}.`)}const S=tt({report:d},v,P,a.BW,{graph:!1}),F=v.acceptBy==="comment-or-button"&&L(d),H={
conclusion:d.conclusion,title:p,summary:S,actions:F?[G.d.button]:void 0};try{await(0,l.Fp)(s,r,H)}catch(X){if(X instanceof c.e6&&X.kind==="limited")return(0,l.Fp)(s,r,H);await(0,l.Fp)(s,r,{...H,summary:"\
GitHub did not accept the summary of this check. Its conclusion stands."}),P.warnings.push(`The check run has its conclusion but no summary: ${(0,D.b)(X)}.`)}}async function q(s,r,d,v,P){try{await(0,k.
T)(s,r.pullRequest,r.checkName,p=>tt(d,v,P,p))}catch(p){P.warnings.push(_("The comment was not written",p,"pull-requests: write",v))}}function tt(s,{repositoryUrl:r,advice:d,acceptBy:v},{warnings:P,omissions:p},$,{
graph:S=!0}={}){const F=[...P,...p];if("failure"in s)return(0,e.renderFailure)(s.failure,F);const H=v==="comment-if-set-up"?Q:"",X=(0,e.renderMarkdown)(s.report,{links:{repositoryUrl:r},commands:v!==void 0,
maxBytes:$-H.length,whereTheRestIs:d.wholeReport,graph:S,notices:F});return X.includes("`/evidence ")?X+H:X}const L=({diagnostics:s})=>s.some(({accept:r,origin:d})=>r!==void 0&&d==="introduced");function w(s,{
maxAnnotations:r,advice:d}){const v=s-r;return`${(0,y.zD)(v)} of ${(0,y.hS)(s,"annotation")} ${v===1?"was":"were"} left out, the least serious, because ${d.annotationCap} is ${(0,y.zD)(r)}.`}function _(s,r,d,{
advice:v}){return`${s}: ${(0,D.b)(r)}. ${B(r,d,v)}`}function B(s,r,d){return(0,c.vu)(s,401)?`It needs a valid token with the permission ${r}.`:(0,c.vu)(s,403,404)?`It needs the permission ${r}. ${d.grantPermission}`:
"Run the check again to publish it."}}),17301:(function(V,b,t){t.d(b,{t:function(){return D}});const D=R=>!R.head?.repo||R.head.repo.id!==R.base?.repo?.id}),64683:(function(V,b,t){t.d(b,{lJ:function(){
return k},t5:function(){return G},X5:function(){return z}});var D=t(61015),R=t(1648),C=t(76760),y=t(93957),U=t(32682),I=t(91760),N=t(23967),O=t(54837),f=t(3112),E=t(36743),u=t(71535),m=t(70370),h=t(62634),
T=t(56916),M=t(16738),g=t(62637),n=t(67150);const i=5,e=100,o=10,l=5e3;class c{sources;fullCommitId=(0,I.Q)(w=>this.fullCommitIds(w));lastChange=(0,I.Q)(w=>this.lastChanges(w));limit=(0,m.A)(f.A);tips=new Set;lookups=0;deepened=null;deepenFurther=(0,T.
Oo)(()=>this.sources.fetcher.commits([...this.tips],l));constructor(w){this.sources=w}addTips(w){for(const _ of w)this.tips.add(_)}async changes(w,_){const{host:B,workspace:s}=this.sources,r=()=>B.changes(
w,_,M.F),d=s!==null&&s.shallowCommits.size===0;return this.limit(()=>d?(0,n.g)((0,R.WK)(s.directory),w,_).catch(r):r())}async countCommits(w,_){const{workspace:B,scratch:s,fetcher:r}=this.sources,d=()=>r.
betweenFetches(()=>(0,g.W)((0,R.WK)(s),(0,D.E3)(s.cwd),w,_));return(B&&await(0,g.W)((0,R.WK)(B.directory),B.shallowCommits,w,_))??await this.deepenFor(i).then(d)??this.deepenFurther().then(d)}async fullCommitIds(w){
const{host:_,objects:B}=this.sources;await this.deepenFor(w.length);const s=new Map;return await a(s,w,async r=>(await B.commit(r))?.id),await a(s,w,r=>this.limit(()=>_.fullCommitId(r))),r=>s.get(r)??
null}async lastChanges(w){const{host:_,workspace:B,scratch:s,fetcher:r}=this.sources,d=new Map;B!==null&&await this.walk(B.directory,B.shallowCommits,w,d);const v=()=>r.betweenFetches(()=>this.walk(s,
(0,D.E3)(s.cwd),w,d));return await this.deepenFor(w.length-d.size)&&await v(),w.length-d.size>=o&&await this.deepenFurther().then(v),await a(d,w,async({path:P,from:p})=>(await this.limit(()=>_.changes(
P,p,1)))[0]),P=>d.get(P)??null}async deepenFor(w){return this.lookups+=w,this.lookups<i?!1:(this.deepened??=this.sources.fetcher.commits([...this.tips],e),await this.deepened,!0)}async walk(w,_,B,s){const r=B.
filter(d=>!s.has(d));for(const[d,v]of(0,h.$z)(r,P=>P.from)){const P=v.map($=>$.path),p=await(0,n.O)((0,R.WK)(w),d,P,this.limit).catch(()=>null);for(const $ of v){const S=p?.get($.path);S!==void 0&&!_.
has(S)&&s.set($,S)}}}}async function a(L,w,_){const B=w.filter(s=>!L.has(s));await Promise.all(B.map(async s=>{const r=await _(s);r!==void 0&&L.set(s,r)}))}var A=t(76059);async function j(L){const w=L.
workspace===null?null:await(0,D.w5)(L.workspace).catch(()=>null),_=L.objectFormat??w?.objectFormat??"sha1",B=(0,D.r4)(_),s=await(0,A.L$)(L.scratchParent,_),r=new O.e(W(s,L)),d=w===null?s:(0,R.e5)(s,w.
objectsDir),v=new E.L(d,r),P=(0,N.ov)(v),p=new c({host:L.host,workspace:w,scratch:s,fetcher:r,objects:v}),$=(0,I.Q)(async x=>{const Y=await Promise.all(x.map(Z=>v.commit(Z)));return await r.commits(x.
filter((Z,st)=>Y[st]===null),1),()=>{}});async function S(x){const Y=await P(x);if(Y!==null)return Y;const Z=B.test(x)?x:await p.fullCommitId(x);return Z===null||!B.test(Z)||!Z.startsWith(x)?null:(await $(
Z),P(Z))}async function F(x){const Y=await X.commit(x);if(Y?.commit)return Y;throw new y.z(`The server has no commit ${(0,U.hD)(x)}. If a force-push removed it, check the newer commit.`)}async function H(x,Y){
const Z=Y.commit===null?null:await p.lastChange({path:x,from:Y.commit});return Z===null?null:F(Z)}const X=(0,f.o)({objects:v,objectFormat:_,objectsDirs:[(0,C.join)(s.cwd,"objects"),...w===null?[]:[w.objectsDir]],
scratchParent:L.scratchParent,commit:S,lastChange:H,headCommit:async()=>null,changes:(x,Y)=>p.changes(x,Y),origin:async()=>(0,u.i)(L.url,null),isShallowEdge:()=>!1,countCommits:(x,Y)=>p.countCommits(x,
Y),isAncestor:async(x,Y)=>await L.host.mergeBase(Y,x)===x});return{history:X,async commits(x){const Y=await Promise.all(x.map(F));return p.addTips(x),Y},close:()=>(0,A.ZF)(s,[r,v])}}function W(L,{url:w,
token:_,retryUntil:B}){const s=Buffer.from(`x-access-token:${_}`).toString("base64"),r=`http.${w}.extraHeader`;return{directory:{cwd:L.cwd,env:{...L.env,GIT_ASKPASS:"",SSH_ASKPASS:""}},remote:"origin",
settings:[["remote.origin.url",w],["remote.origin.promisor","true"],["remote.origin.partialCloneFilter","blob:none"],["credential.helper",""],[r,""],[r,_===""?"":`Authorization: Basic ${s}`]],secrets:_===
""?[]:[s,_],retryUntil:B}}var K=t(46298);function k(L,w){return w?{kind:"branch",name:w.replace(/^refs\/heads\//,""),tipAtEvent:L}:{kind:"commit",id:L}}async function G(L,w,_){const B=_.match(/^(?:refs\/remotes\/)?origin\/(.+)/)?.[1],
s=await(0,K.D3)(L,_)??(B===void 0?null:await(0,K.ux)(L,B));if(s!==null)return s;throw new y.z(`The ${w} ${(0,U.hD)(_)} is not a branch, tag or commit of ${L.name.owner}/${L.name.repo} that this token \
can read. Correct it, or push it first.`)}async function z(L,w,_){const{repositoryUrl:B,token:s,tokenIsNewUntil:r,workspace:d,scratchParent:v,head:P}=w,p=P.length===64?"sha256":"sha1",$=await j({url:B,
token:s,retryUntil:r,workspace:d,scratchParent:v,objectFormat:p,host:(0,K.A4)(L)});try{return await _(await Q(L,$,w))}finally{await $.close()}}async function Q(L,w,_){const{head:B,against:s,advice:r}=_,
d=await et(L,_),v=d===null||d.base===B?[B]:[B,d.base,d.target],[P,p=null,$=null]=await w.commits(v).catch(async S=>{throw s.kind==="commit"&&await q(w,s.id)?tt(s.id,r):S});if(P===void 0)throw new y.z(
`The head commit ${B} could not be read. Run the check again.`);return{head:P,base:p,target:$,history:w.history}}async function et(L,{head:w,against:_,workspace:B,advice:s}){if(_.kind==="nothing")return null;
if(_.kind==="commit")return{base:_.id,target:_.id};const r=async S=>await nt(B,S,w)??(0,K.wu)(L,S,w,s.tooLargeToCompare);if("id"in _){const S=_.kind==="moved-tag"&&await(0,K.yg)(L,_.id)||_.id,F=await r(
S);if(F===null&&await(0,K.D3)(L,S)===null)throw tt(S,s);return F===w?{base:S,target:S}:F===null?null:{base:F,target:F}}const{kind:d,name:v}=_,P=d==="branch"?await(0,K.ux)(L,v):await G(L,"base",v);if(P===
null)throw new y.z(`The target branch ${(0,U.hD)(v)} was not found. Choose another target for the pull request, or see that the check has the permission contents: read.`);const p=await r(P);if(p===null)
throw new y.z(`GitHub finds no merge base of ${(0,U.hD)(v)} and ${w}. Rebase the change onto that branch.`);const $=p===w&&_.kind==="branch"?_.tipAtEvent:void 0;return{base:$===void 0?p:await r($)??p,
target:P}}async function nt(L,w,_){const B=L===null?null:await(0,D.w5)(L).catch(()=>null);if(B===null||B.shallowCommits.size>0)return null;const{status:s,stdout:r}=await(0,R.Ii)((0,R.WK)(B.directory),
["merge-base",w,_]);return s===0?r.toString().trim():null}async function q(L,w){return await L.history.commit(w).catch(()=>{})===null}function tt(L,w){return new y.z(`The base commit ${L} is no longer\
 in the repository, as can happen after a force-push, so what changed is not known. ${w.baseIsGone}`)}}),91939:(function(V,b,t){t.d(b,{B:function(){return R}});var D=t(5247);function R(C){return(0,D.sc)(
Buffer.from(C)).slice(7).slice(0,24)}})};
